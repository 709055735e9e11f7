/** Returns what to call after each step. It prints how far the work is, and how long the rest will take. */
export function progressOf(step: string, doneBefore: number, total: number): (details: string) => void {
  const start = performance.now();
  let done = doneBefore;
  return (details) => {
    done++;
    const minutes = (((performance.now() - start) / (done - doneBefore)) * (total - done)) / 60_000;
    console.log(`${step} ${done} of ${total}: ${details}. About ${Math.ceil(minutes)} min to go.`);
  };
}
