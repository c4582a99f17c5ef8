// Requests to the workshop's server. Each carries the token from the page's address.

import { toast } from "../shared/widgets.js";

const token = new URLSearchParams(location.search).get("token");

export const address = (path, query = {}) => `/api/${path}?${new URLSearchParams({ ...query, token })}`;

/** `isLost` is set if the workshop itself did not answer, as against refusing what was asked. */
export class ApiError extends Error {
  constructor(message, details) {
    super(message);
    Object.assign(this, details);
  }
}

async function request(url, options) {
  let response;
  try {
    response = await fetch(url, options);
  } catch {
    throw new ApiError("The workshop is not answering. Is it still running in its terminal?", {
      isLost: true,
    });
  }
  if (!response.headers.get("content-type")?.includes("json")) {
    const reasons = {
      403: "The workshop has been restarted. Open the new address that it printed.",
      413: "That file is too large.",
      429: "The workshop is busy.",
    };
    const isLost = [403, 429].includes(response.status);
    throw new ApiError(reasons[response.status] ?? "Something went wrong. The terminal has the details.", {
      isLost,
    });
  }
  const answer = await response.json();
  if (!response.ok) throw new ApiError(answer.error, { ...answer, status: response.status });
  return answer;
}

export const get = (path, query) => request(address(path, query));

export function post(path, data = {}, options = {}) {
  const headers = { "Content-Type": "application/json" };
  return request(address(path), { method: "POST", headers, body: JSON.stringify(data), ...options });
}

export function upload(path, file, query) {
  const headers = { "Content-Type": "application/octet-stream" };
  return request(address(path, query), { method: "POST", headers, body: file });
}

/** An event handler that tells the author if the server refuses. */
export function telling(work) {
  return async (...given) => {
    try {
      await work(...given);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      toast(error.message, { isError: true });
    }
  };
}

/**
 * For help that follows typing. One call runs at a time, and all those made meanwhile become one more.
 * A refusal is let pass: the next key asks again.
 */
export function following(work) {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work().catch((error) => {
          if (!(error instanceof ApiError)) throw error;
        });
      }
    } finally {
      isRunning = false;
    }
  };
}
