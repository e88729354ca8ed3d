// Two spellings are one person's, as on the server, if only case, width or spacing differs.
export const plain = (name) => name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
