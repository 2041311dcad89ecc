import { expect, test } from "vitest";
import { reachOf } from "./reach.ts";

const HOSTS = {
  "this-computer": ["localhost:7356", "app.localhost", "127.0.0.1", "0.0.0.0", "[::1]:80"],
  "this-network": ["192.168.1.5", "10.0.0.7", "172.31.0.1", "[fd12::1]", "laptop", "mac.local."],
  anyone: [
    "school.example",
    "localhost.example",
    "10.0.0.7.example",
    "172.32.0.1",
    "[2001:db8::1]",
  ],
};

test.each(Object.entries(HOSTS))("an address that %s can open is told", (reach, hosts) => {
  expect(hosts.filter((host) => reachOf(`http://${host}/#/check`) !== reach)).toEqual([]);
});
