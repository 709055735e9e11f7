import { Option } from "commander";
import { parseWhole } from "../input/numbers.ts";

export function jsonOption(): Option {
  return new Option("--json", "print one JSON object per line");
}

export function outputOption(): Option {
  return new Option("-o, --output <file>", "write the results to a file");
}

export function wholeOption(flags: string, description: string, least: number, most: number): Option {
  const option = new Option(flags, description);
  return option.argParser((text) => parseWhole(text, option.long ?? flags, least, most));
}
