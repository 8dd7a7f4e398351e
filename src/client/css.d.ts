declare module "*.css";

/** The minified text of react/styles/, which src/embedded.cmake builds. */
declare module "screen-styles" {
  const text: string;
  export default text;
}
