"""The order in which a busy server answers."""

from types import SimpleNamespace

from referee.web.connections import PollsLast


def test_taps_go_before_polls_and_each_kind_keeps_its_order():
    queue = PollsLast()
    for name in ("poll 1", "tap 1", "poll 2", "tap 2"):
        request = SimpleNamespace(headers={"IF_NONE_MATCH": '"1"'} if "poll" in name else {})
        queue.append(SimpleNamespace(name=name, requests=[request]))
    served = [queue.popleft().name for _ in range(len(queue))]
    assert served == ["tap 1", "tap 2", "poll 1", "poll 2"]
    assert not queue
