import { Transform, type Writable } from "node:stream";
import { ProtocolErrorCode, parseJSONRPCMessage, STDIO_DEFAULT_MAX_BUFFER_SIZE } from "@modelcontextprotocol/server";

const MAX_LINE_BYTES = STDIO_DEFAULT_MAX_BUFFER_SIZE;
const { ParseError, InvalidRequest } = ProtocolErrorCode;

/**
 * Passes on the lines that are JSON-RPC messages, and answers the others on `output`. The SDK skips a bad line, which
 * leaves its sender waiting, and ends the session at a long one.
 */
export function messageLines(output: Writable): Transform {
  // Decoding drops the byte order mark that PowerShell puts before what it pipes.
  const decoder = new TextDecoder();
  let line = "";
  let bytes = 0;

  function refuse(code: number, message: string, id?: unknown): false {
    const knownId = typeof id === "string" || typeof id === "number" ? id : null;
    output.write(`${JSON.stringify({ jsonrpc: "2.0", id: knownId, error: { code, message } })}\n`);
    return false;
  }

  function admit(): boolean {
    if (bytes >= MAX_LINE_BYTES) return refuse(InvalidRequest, `A message must be under ${MAX_LINE_BYTES} bytes.`);
    if (line.trim() === "") return false;
    let json: unknown;
    try {
      json = JSON.parse(line);
      parseJSONRPCMessage(json);
      return true;
    } catch {
      if (json === undefined) return refuse(ParseError, "The line is not valid JSON. Send each message on one line.");
      const { id, result, error } = Object(json);
      // To answer an answer could go on for ever.
      if (result !== undefined || error !== undefined) return false;
      return refuse(
        InvalidRequest,
        'Send one object, as { "jsonrpc": "2.0", "id": 1, "method": "…", "params": {} }.',
        id,
      );
    }
  }

  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      for (const [index, piece] of decoder.decode(chunk, { stream: true }).split("\n").entries()) {
        if (index > 0) {
          if (admit()) this.push(`${line}\n`);
          line = "";
          bytes = 0;
        }
        bytes += Buffer.byteLength(piece);
        if (bytes < MAX_LINE_BYTES) line += piece;
      }
      done();
    },
  });
}
