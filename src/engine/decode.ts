/** What Windows-1252 has at 0x80 to 0x9F. Some Node versions decode it as Latin-1, which has controls there. */
const WINDOWS_1252_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const SNIFFED_BYTES = 512;

/** A text file's text, without its BOM: UTF-16 or UTF-8, else Windows-1252. Never throws. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16 !== null) {
    return new TextDecoder(utf16).decode(bytes);
  }
  const body = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(body);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(body)
      .replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252_EXTRAS.charAt(char.charCodeAt(0) - 0x80));
  }
}

/** Without a BOM, UTF-16 shows in its ASCII characters: every other byte is zero. */
export function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) {
    return 'utf-16le';
  }
  if (bytes[0] === 0xfe && bytes[1] === 0xff) {
    return 'utf-16be';
  }
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const mostlyZeroAt = (parity: number): boolean =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length > start.length / 4;
  if (mostlyZeroAt(1)) {
    return 'utf-16le';
  }
  return mostlyZeroAt(0) ? 'utf-16be' : null;
}
