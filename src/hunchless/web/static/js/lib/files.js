/**
 * A file as the API takes it. The server gets the bytes, because only it can tell their format.
 * @param {File} file
 * @returns {Promise<string | null>} Null if it cannot be read.
 */
export function inBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
