import { type Code, type Message, message, type Values } from "./message.ts";

/** Something the user gave us is wrong. The complaint is meant for them and names the cause. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly complaint: Message;

  constructor(code: Code, values?: Values) {
    // An error keeps only its name and its text on the way out of a worker.
    super(JSON.stringify(message(code, values)));
    this.complaint = message(code, values);
  }
}

/** Of an `InputError`, also one that has come from a worker. */
export function complaintOf(error: unknown): Message | undefined {
  if (error instanceof InputError) return error.complaint;
  return error instanceof Error && error.name === "InputError" ? JSON.parse(error.message) : undefined;
}

/** Runs `parse`, and puts `where` in front of any complaint about the input. */
export function within<T>(where: Message, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof InputError ? new InputError("input.within", { where, complaint: error.complaint }) : error;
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
