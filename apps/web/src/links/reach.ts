/** Who can open an address. */
export type Reach = "this-computer" | "this-network" | "anyone";

const LOOPBACK = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_ADDRESS =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$|^\[f([cd]..|e[89ab].):/;
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|home|internal|home\.arpa)$/;

/** Who can open an address, as far as its host's name tells. */
export function reachOf(address: string): Reach {
  const host = new URL(address).hostname.replace(/\.$/, "");
  if (LOOPBACK.test(host)) return "this-computer";
  return PRIVATE_ADDRESS.test(host) || PRIVATE_NAME.test(host) ? "this-network" : "anyone";
}
