import asyncio

from ramz.server.jobs.sharing import Sharing
from ramz.server.refusals import RefusedError


def test_work_goes_on_for_the_rest_when_the_one_who_began_it_leaves():
    async def scenario():
        sharing, let_go, begun = Sharing(), asyncio.Event(), []

        async def work():
            begun.append(True)
            await let_go.wait()
            return len(begun)

        first, *rest = [asyncio.create_task(sharing.once("it", work)) for _ in range(3)]
        await asyncio.sleep(0)
        assert sharing.joined("it") == 2
        first.cancel()
        await asyncio.wait([first])
        let_go.set()
        assert await asyncio.gather(*rest) == [1, 1]
        assert await sharing.once("it", work) == 2
        assert sharing.joined("it") == 0

    asyncio.run(scenario())


def test_one_readers_spent_allowance_refuses_no_other():
    async def spent():
        raise RefusedError("too-many")

    async def allowed():
        return "done"

    async def scenario():
        sharing = Sharing()
        asked = [sharing.once("it", work) for work in (spent, allowed)]
        refused, outcome = await asyncio.gather(*asked, return_exceptions=True)
        assert (refused.code, outcome) == ("too-many", "done")

    asyncio.run(scenario())
