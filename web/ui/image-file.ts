/** A PNG that is rendered only when it is saved or previewed. */
export interface ImageFile {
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

/** In-app browsers save an image on a long press only if it has a data URL. */
export function dataUrlOf(file: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(file);
  });
}
