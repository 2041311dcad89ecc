import { ok, type Result, refuse } from "@pelman/core";
import { checkFace, type DeckProblem, type Media, mediaOf } from "@pelman/deck";

/** In pixels. A card is seldom drawn larger, and even a PNG of noise this size is within a deck's limit. */
const LONGEST_SIDE = 720;

/** A picture within both of these is kept byte for byte. */
const MODEST = { side: 1200, bytes: 300 * 2 ** 10 };

/** A small file can stand for more pixels than there is memory. No camera takes more than this. */
const MOST_PIXELS = 210e6;

const JPEG_QUALITY = 0.85;

const fitted = new WeakMap<Uint8Array, Promise<Result<Media, DeckProblem>>>();

/** A picture as a deck can hold it: of a card's size, and only pixels. */
export function fitPicture(picture: Media): Promise<Result<Media, DeckProblem>> {
  const fit = fitted.get(picture.bytes) ?? fitOrRefuse(picture);
  fitted.set(picture.bytes, fit);
  return fit;
}

async function fitOrRefuse(picture: Media): Promise<Result<Media, DeckProblem>> {
  const address = URL.createObjectURL(new Blob([picture.bytes as BlobPart], picture));
  try {
    const image = await load(address);
    if (image.naturalWidth * image.naturalHeight <= MOST_PIXELS) {
      const fit = isFit(picture, image) ? picture : await redraw(image, picture);
      if (fit) return ok(fit);
    }
  } catch {
    // The file is damaged, or of a kind that this browser cannot draw.
  } finally {
    URL.revokeObjectURL(address);
  }
  return refuse("media-type", { kind: "picture" }, "This picture cannot be drawn.");
}

/** An image element turns a photo as its EXIF says, and lets an SVG neither run nor fetch anything. */
function load(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = address;
  });
}

function isFit(picture: Media, { naturalWidth, naturalHeight }: HTMLImageElement): boolean {
  // Redrawn, a GIF would stop moving.
  const light = picture.type === "image/gif" || picture.bytes.length <= MODEST.bytes;
  return light && Math.max(naturalWidth, naturalHeight) <= MODEST.side && checkFace({ picture }).ok;
}

async function redraw(image: HTMLImageElement, { type }: Media): Promise<Media | undefined> {
  // An SVG need not have a size, and is sharp at any.
  const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
  const most = type === "image/svg+xml" ? Number.POSITIVE_INFINITY : 1;
  const scale = Math.min(LONGEST_SIDE / Math.max(width, height), most);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(Math.round(width * scale), 1);
  canvas.height = Math.max(Math.round(height * scale), 1);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);

  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  const clear = data.some((value, index) => index % 4 === 3 && value < 255);
  const blob = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, clear ? "image/png" : "image/jpeg", JPEG_QUALITY),
  );
  return blob ? mediaOf(new Uint8Array(await blob.arrayBuffer())) : undefined;
}
