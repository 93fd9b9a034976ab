export interface HttpRequest {
  url: string;
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /**
   * A second try could do the work twice, as when a POST makes a ticket. It is then repeated only where the server
   * cannot have acted: a refused connection, 429 or 503.
   */
  once?: boolean;
}

export interface HttpResponse {
  status: number;
  /** Names in lower case. */
  headers: Record<string, string | undefined>;
  body: Buffer;
}

/** A body too big to hold. `chunks` is called again for each try, and may reuse its buffers. */
export interface Upload {
  length: number;
  chunks(): AsyncIterable<Uint8Array>;
}

/** A request with the extras that stores need. */
export interface Transfer extends Omit<HttpRequest, "body"> {
  body?: HttpRequest["body"] | Upload;
  /** Hands a redirect back instead of following it. */
  keepRedirect?: boolean;
}

/** A response whose body is yet to come. Read the body to its end, leave it early, or cancel it. */
export interface HttpStream extends Omit<HttpResponse, "body"> {
  /** Where the redirects led. */
  url: URL;
  body: AsyncIterable<Buffer>;
  cancel(): void;
}
