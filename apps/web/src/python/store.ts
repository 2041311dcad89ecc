const PREFIX = "pelman-python-";

/** Keeps bytes for later visits, where the browser allows it. Where it does not, it keeps nothing. */
export interface Store {
  get(key: string): Promise<ArrayBuffer | undefined>;
  put(key: string, bytes: ArrayBuffer): Promise<void>;
}

/** Opens the store for one version of some files, and deletes those of other versions. */
export async function openStore(kind: string, version: string): Promise<Store> {
  const family = `${PREFIX}${kind}-`;
  const open = async (): Promise<Cache> => {
    const others = (await caches.keys()).filter((name) => name !== family + version);
    for (const name of others) if (name.startsWith(family)) await caches.delete(name);
    return caches.open(family + version);
  };
  const cache = await open().catch(() => undefined);
  return {
    get: async (key) =>
      cache
        ?.match(key)
        .then((response) => response?.arrayBuffer())
        .catch(() => undefined),
    put: async (key, bytes) => cache?.put(key, new Response(bytes)).catch(() => {}),
  };
}
