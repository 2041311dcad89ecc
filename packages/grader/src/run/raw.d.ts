declare module "*.py?raw" {
  const text: string;
  export default text;
}

declare module "*.c?raw" {
  const text: string;
  export default text;
}
