// Node's ES modules cannot import `boardgame.io/internal`, which is a folder. This is its main file.
declare module "boardgame.io/dist/cjs/internal.js" {
  export * from "boardgame.io/internal";
}
