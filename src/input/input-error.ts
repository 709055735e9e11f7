/** Something the user gave us is wrong. The message is written for them and names the cause. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** Runs `parse`, and puts `where` in front of any complaint about the input. */
export function within<T>(where: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${where}: ${error.message}`) : error;
  }
}

/** The result of `parse`, or its complaint about the input. Other errors are bugs, and stay thrown. */
export function attempt<T>(parse: () => T): T | InputError {
  try {
    return parse();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
