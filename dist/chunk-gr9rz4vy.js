// src/core/user-messages.ts
var onUserMessage = (sessions, listener) => sessions.onHumanMessage(({ sessionId, metadata }) => Object.keys(metadata).length === 0 && listener(sessionId));

export { onUserMessage };
