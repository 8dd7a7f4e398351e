// Everything that needs the dealer's key: sealing with AES-GCM, and random numbers from HKDF.
import { bytesOf, fractionsOf, fromBase64, toBase64 } from "../crypto";

const IV_BYTES = 12;
const NUMBERS_TO_A_DRAW = 1000;

export interface Vault {
  /** Pads the value to a power of two of at least `leastBytes`, so that its length tells little. */
  seal(value: unknown, label: unknown, leastBytes: number): Promise<string>;
  /** Returns undefined unless this key has sealed the text, with the same label. */
  open<Value>(sealed: string, label: unknown): Promise<Value | undefined>;
  /** Numbers from 0 up to 1. The same label always gives the same numbers. */
  numbers(label: unknown): Promise<number[]>;
}

export async function openVault(secret: string): Promise<Vault> {
  const { subtle } = crypto;
  const root = await subtle.importKey("raw", bytesOf(secret), "HKDF", false, [
    "deriveKey",
    "deriveBits",
  ]);
  const derivation = (info: BufferSource) => ({
    name: "HKDF",
    hash: "SHA-256",
    salt: new Uint8Array(),
    info,
  });
  const key = await subtle.deriveKey(
    derivation(bytesOf("seal")),
    root,
    { name: "AES-GCM", length: 256 },
    false,
    ["encrypt", "decrypt"],
  );
  const cipher = (iv: BufferSource, label: unknown) => ({
    name: "AES-GCM",
    iv,
    additionalData: bytesOf(label),
  });
  return {
    async seal(value, label, leastBytes) {
      const bytes = new TextEncoder().encode(JSON.stringify(value));
      const padded = new Uint8Array(Math.max(leastBytes, 2 ** Math.ceil(Math.log2(bytes.length))));
      padded.fill(" ".charCodeAt(0)).set(bytes);
      const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
      return `${toBase64(iv)}.${toBase64(await subtle.encrypt(cipher(iv, label), key, padded))}`;
    },
    async open(sealed, label) {
      try {
        const [iv = "", text = ""] = sealed.split(".");
        const bytes = await subtle.decrypt(cipher(fromBase64(iv), label), key, fromBase64(text));
        return JSON.parse(new TextDecoder().decode(bytes));
      } catch {
        return undefined;
      }
    },
    async numbers(label) {
      const info = await subtle.digest("SHA-256", bytesOf(["draw", label]));
      return fractionsOf(await subtle.deriveBits(derivation(info), root, 32 * NUMBERS_TO_A_DRAW));
    },
  };
}
