// Keys, signatures and hashes, from Web Crypto. Browsers and the dealer both use them.
import { plain } from "../external/plain";

const CURVE = { name: "ECDSA", namedCurve: "P-256" };
const SIGNING = { name: "ECDSA", hash: "SHA-256" };

export const toBase64 = (bytes: ArrayBuffer | Uint8Array): string =>
  btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));

export const fromBase64 = (text: string) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));

const toHex = (bytes: ArrayBuffer | Uint8Array): string =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Equal values give equal bytes, in whatever order their keys were written. */
export const bytesOf = (value: unknown) => new TextEncoder().encode(JSON.stringify(plain(value)));

export const randomId = (): string => toHex(crypto.getRandomValues(new Uint8Array(16)));

export const hashOf = async (value: unknown): Promise<string> =>
  toHex(await crypto.subtle.digest("SHA-256", bytesOf(value)));

/** Turns random bytes into numbers from 0 up to 1, four bytes to a number. */
export function fractionsOf(bytes: ArrayBuffer): number[] {
  const view = new DataView(bytes);
  return Array.from({ length: bytes.byteLength / 4 }, (_, i) => view.getUint32(4 * i) / 2 ** 32);
}

export async function createKeys(): Promise<{ publicKey: string; privateKey: string }> {
  const { publicKey, privateKey } = await crypto.subtle.generateKey(CURVE, true, ["sign"]);
  return {
    publicKey: toBase64(await crypto.subtle.exportKey("raw", publicKey)),
    privateKey: toBase64(await crypto.subtle.exportKey("pkcs8", privateKey)),
  };
}

export async function sign(privateKey: string, value: unknown): Promise<string> {
  const key = await crypto.subtle.importKey("pkcs8", fromBase64(privateKey), CURVE, false, [
    "sign",
  ]);
  return toBase64(await crypto.subtle.sign(SIGNING, key, bytesOf(value)));
}

/** False also for a malformed key or signature. */
export async function isSignedBy(publicKey: string, value: unknown, signature: string) {
  try {
    const key = await crypto.subtle.importKey("raw", fromBase64(publicKey), CURVE, false, [
      "verify",
    ]);
    return await crypto.subtle.verify(SIGNING, key, fromBase64(signature), bytesOf(value));
  } catch {
    return false;
  }
}
