/** A file that is made only when it is wanted. */
export interface Picture {
  name: string;
  make(): Promise<Blob>;
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => {
      if (blob) resolve(blob);
      else reject(new Error('The picture could not be encoded.'));
    });
  });
}
