/** What a file is by its name. Its content decides how it is read, so this only picks among files, or words advice. */

export const isPictureName = (name: string): boolean =>
  /\.(png|jpe?g|jpe|jfif?|pjpe?g?|webp|avif|gif|hei[cf]|hif)$/i.test(name);

export const isTextName = (name: string): boolean => /\.(json|jsonl|ndjson|csv|tsv|txt|md)$/i.test(name);
