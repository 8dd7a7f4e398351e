// `generate` writes a platform's kit.tsx in place of this file.
export * from "platform-kit";
