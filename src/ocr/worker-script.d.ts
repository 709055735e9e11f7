declare module "tesseract.js/src/worker-script/index.js" {
  const workerScript: {
    setAdapter(adapter: object): void;
    dispatchHandlers(job: object, answer: (message: { status: string; data: unknown }) => void): void;
  };
  export default workerScript;
}
