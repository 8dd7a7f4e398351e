// Signs as a player's browser does, so that a test can play a part of its own, honestly or not.
import crypto from "node:crypto";

function sorted(value) {
  if (Array.isArray(value)) return value.map(sorted);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, sorted(value[key])]),
  );
}

const textOf = (value) => JSON.stringify(sorted(value));

export const hashOf = (value) => crypto.createHash("sha256").update(textOf(value)).digest("hex");

export function createKeys() {
  const { publicKey, privateKey } = crypto.generateKeyPairSync("ec", { namedCurve: "P-256" });
  return {
    key: publicKey.export({ type: "spki", format: "der" }).subarray(-65).toString("base64"),
    privateKey: privateKey.export({ type: "pkcs8", format: "der" }).toString("base64"),
  };
}

export function sign(privateKey, value) {
  const key = { key: Buffer.from(privateKey, "base64"), format: "der", type: "pkcs8" };
  const signature = crypto.sign("sha256", Buffer.from(textOf(value)), {
    ...key,
    dsaEncoding: "ieee-p1363",
  });
  return signature.toString("base64");
}

export const signVote = (privateKey, context, vote) => ({
  ...vote,
  signature: sign(privateKey, ["vote", context, vote]),
});
