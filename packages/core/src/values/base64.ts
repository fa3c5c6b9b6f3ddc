// Browsers have no `Buffer`. Where there is one, it is many times faster than going through a string of bytes.

export function toBase64(bytes: Uint8Array): string {
  if (typeof Buffer === "function") return Buffer.from(bytes).toString("base64");
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Takes either alphabet, with or without padding, and gives `undefined` for what is not base64. */
export function fromBase64(text: string): Uint8Array | undefined {
  const digits = /^([\w+/-]*)={0,2}$/.exec(text.replace(/\s/g, ""))?.[1];
  if (digits === undefined || digits.length % 4 === 1) return undefined;
  if (typeof Buffer === "function") return new Uint8Array(Buffer.from(digits, "base64"));
  return Uint8Array.from(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
}
