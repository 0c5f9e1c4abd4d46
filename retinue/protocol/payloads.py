"""The commands that carry a user's payload. The supervisor stores a long one apart, as a blob."""

from retinue.protocol import session_commands as of_sessions
from retinue.protocol.client_commands import AnswerPrompt, Post, StartRun, Wake
from retinue.protocol.schedules import ScheduleRuns

WITH_PAYLOAD = (
    of_sessions.Record,
    of_sessions.Spawn,
    of_sessions.End,
    of_sessions.Say,
    of_sessions.Approve,
    of_sessions.Send,
    of_sessions.Delivered,
    of_sessions.Prime,
    of_sessions.ProcessEnded,
    AnswerPrompt,
    StartRun,
    Post,
    ScheduleRuns,
    Wake,
)


def payload_of(command: object) -> str | None:
    if isinstance(command, of_sessions.Issued):
        command = command.command
    return command.payload if isinstance(command, WITH_PAYLOAD) else None
