import type { Media } from "@pelman/deck";

const urls = new WeakMap<Uint8Array, string>();
const unused = new FinalizationRegistry<string>((url) => URL.revokeObjectURL(url));

/** An address for a checked picture or sound. It lasts as long as the bytes are held. */
export function urlOf({ type, bytes }: Media): string {
  let url = urls.get(bytes);
  if (url === undefined) {
    url = URL.createObjectURL(new Blob([bytes as BlobPart], { type }));
    urls.set(bytes, url);
    unused.register(bytes, url);
  }
  return url;
}
