import type { ByteSource } from "../../support/bytes.js";
import { Retries } from "../net/retry.js";
import { type Bucket, errorCode, type Operation, type WriteHeaders } from "../remote/bucket.js";
import { partsOf, singlePart } from "../remote/parts.js";
import { Refusal } from "../remote/refusal.js";
import { fieldOf } from "../remote/xml.js";

/** Content is always sent rather than copied by the server, as CopyObject stops at 5 GB and stays within one store. */
export async function upload(
  bucket: Bucket,
  key: string,
  content: ByteSource,
  { metadata, condition }: WriteHeaders,
): Promise<void> {
  const only = await singlePart(content);
  if (only) {
    await bucket.send({ method: "PUT", key, body: only.body, headers: { ...metadata, ...only.headers, ...condition } });
    return;
  }
  const started = await bucket.send({ method: "POST", key, query: { uploads: "" }, headers: metadata, body: "" });
  const uploadId = fieldOf(started.body, "UploadId") ?? "";
  try {
    const parts: string[] = [];
    for await (const part of partsOf(content)) {
      const partNumber = String(parts.length + 1);
      const sent = await bucket.send({ method: "PUT", key, query: { partNumber, uploadId }, ...part });
      parts.push(`<Part><PartNumber>${partNumber}</PartNumber><ETag>${sent.headers.etag}</ETag></Part>`);
    }
    const body = `<CompleteMultipartUpload>${parts.join("")}</CompleteMultipartUpload>`;
    const headers = { ...condition, "content-type": "application/xml" };
    await complete(bucket, { method: "POST", key, query: { uploadId }, headers, body });
  } catch (error) {
    // Parts that are left behind are billed.
    await bucket.send({ method: "DELETE", key, query: { uploadId } }).catch(() => {});
    throw error;
  }
}

/** S3 answers 200 before it has joined the parts, and reports a failure in the body. */
async function complete(bucket: Bucket, operation: Operation): Promise<void> {
  for (const retries = new Retries(bucket.env); ; await retries.wait()) {
    const response = await bucket.send(operation);
    if (response.body.includes("</CompleteMultipartUploadResult>")) return;
    const code = errorCode(response) ?? "InternalError";
    if (retries.remain && /^(InternalError|SlowDown|ServiceUnavailable)$/.test(code)) continue;
    const status = code === "PreconditionFailed" ? 412 : 500;
    throw new Refusal(`S3 could not finish the upload (${code}). Try again later.`, { ...response, status });
  }
}
