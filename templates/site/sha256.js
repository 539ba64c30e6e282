// SHA-256 and HMAC, which browsers do not offer to a page served over plain http. The first part of dice.js.
"use strict";

const hashing = (() => {
  const primes = [];
  for (let n = 2; primes.length < 64; n++) if (primes.every((p) => n % p)) primes.push(n);
  const fraction = (x) => ((x % 1) * 2 ** 32) | 0;
  const rounds = primes.map((p) => fraction(Math.cbrt(p)));
  const turned = (x, by) => (x >>> by) | (x << (32 - by));

  const sha256 = (bytes) => {
    const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
    const view = new DataView(padded.buffer);
    padded.set([...bytes, 128]);
    view.setUint32(padded.length - 4, bytes.length * 8);
    let hash = primes.slice(0, 8).map((p) => fraction(Math.sqrt(p)));
    for (let block = 0; block < padded.length; block += 64) {
      const words = [];
      let [a, b, c, d, e, f, g, h] = hash;
      for (let i = 0; i < 64; i++) {
        const x = words[i - 15], y = words[i - 2];
        words[i] = i < 16 ? view.getInt32(block + 4 * i) : (words[i - 16] + words[i - 7]
          + (turned(x, 7) ^ turned(x, 18) ^ (x >>> 3)) + (turned(y, 17) ^ turned(y, 19) ^ (y >>> 10))) | 0;
        const first = h + (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g)) + rounds[i] + words[i];
        const second = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
      }
      hash = [a, b, c, d, e, f, g, h].map((word, i) => (word + hash[i]) | 0);
    }
    return hash.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255));
  };
  const utf8 = (text) => [...new TextEncoder().encode(text.normalize("NFC"))];
  const hex = (bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const digest = (text) => hex(sha256(utf8(text)));
  const hmac = (secret, text) => {
    const key = utf8(secret).length > 64 ? sha256(utf8(secret)) : utf8(secret);
    const pad = (mask) => Array.from({ length: 64 }, (_, i) => (key[i] ?? 0) ^ mask);
    return hex(sha256([...pad(0x5c), ...sha256([...pad(0x36), ...utf8(text)])]));
  };
  return { digest, hmac };
})();
