/** One line of dark print on white, a byte for each pixel. */
export interface LineImage {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** The OCR that the reader is handed. With an `alphabet`, it may answer only in those signs. */
export type Recogniser = (line: LineImage, alphabet?: string) => Promise<string>;
