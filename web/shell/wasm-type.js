// Browsers compile only "application/wasm" as it streams in. Many hosts do not know that type, and
// Pyodide then hangs without a word. The file's hash has already said what it is.
const TYPE = "application/wasm";

export function acceptWasmOfAnyType() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const response = await source;
    // A copy would lose the browser's cache of compiled code.
    if (response.headers.get("Content-Type") === TYPE)
      return instantiateStreaming(response, imports);
    const copy = new Response(response.body, { headers: { "Content-Type": TYPE } });
    return instantiateStreaming(copy, imports);
  };
}
