declare module "tesseract.js/src/worker-script/index.js" {
  export function setAdapter(adapter: object): void;
  export function dispatchHandlers(job: unknown, answer: (message: unknown) => void): void;
}
