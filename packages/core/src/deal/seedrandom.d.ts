// The package's main file also loads six generators that Pelman does not use.
declare module "seedrandom/seedrandom.js" {
  export default function seedrandom(key: string): () => number;
}
