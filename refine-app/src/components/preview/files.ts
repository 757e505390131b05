import type { Upload } from "@/generated/types";
import { download, useWrite } from "@/providers";

export const FILE_CALL = "blade-resource/oss/endpoint/file";

// The server refuses a file whose content is not what these endings say.
export const isImage = (file: Upload) => /\.(jpe?g|png)$/i.test(file.originalName);
export const isPdf = (file: Upload) => /\.pdf$/i.test(file.originalName);

export const useSave = () =>
  useWrite(({ id }: Upload) => download(FILE_CALL, { id }), { success: false, refetch: false });
