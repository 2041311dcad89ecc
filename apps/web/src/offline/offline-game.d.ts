declare module "virtual:offline-game" {
  /** `hash` is the script's SHA-256, in base 64. */
  const game: { readonly script: string; readonly hash: string; readonly style: string };
  export default game;
}
