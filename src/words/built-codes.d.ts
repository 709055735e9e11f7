/** The codes of a catalogue's messages, in the order of its compiled list. See `scripts/build/words.ts`. */
declare module "virtual:codes*" {
  const codes: string[];
  export default codes;
}
