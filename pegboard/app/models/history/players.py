"""The list of players, and each one's page."""

from functools import partial

from pegboard.app import routes
from pegboard.app.actions import Action, Open, Run, Show, call
from pegboard.app.commands.players import MergePlayers, RenamePlayer, SplitPlayer
from pegboard.app.models.choosers import choosing_player, found, peg_colour, search, way_to_count
from pegboard.app.models.questions import Words, asking, asking_for, command_key, question
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Key, Page, Part, Text, item
from pegboard.history.players import Player, Roster
from pegboard.i18n import tr, trn
from pegboard.rules.options import clean_name
from pegboard.text.history import games_count


async def players(nav: Navigator, route: routes.Players, typed: str = "") -> Page:
    roster = await nav.app.archive.roster()
    everyone = roster.players
    keys = [
        item(one.name, Open(call(_player, one.id)), games_count(await _games(nav, roster, one)))
        for one in found(everyone, typed)
    ]
    body = (*search(everyone, typed, lambda new: Show(call(players, route, new))), *keys)
    return Page(tr("Players"), body or (Text(tr("Everyone who plays a game will be here.")),))


async def _player(nav: Navigator, id: str) -> Page:
    roster = await nav.app.archive.roster()
    player = roster.player(id)
    name, games = Text(player.name, "title"), await _games(nav, roster, player)
    if not roster.plays(id):
        return Page(tr("Player"), (name, Text(tr("This player has no games any more."))))
    rename = asking_for(Words(tr("Rename"), partial(_rename, player)), player.name)
    body: list[Part] = [
        name,
        item(tr("Rivalries"), Open(routes.Rivalries(player.id))),
        item(tr("Statistics"), Open(routes.Statistics(player.id))),
        item(tr("Games"), Open(routes.Games(player.name, player.id)), games_count(games)),
        item(tr("Rename"), rename, tr("In every game, past and present")),
        item(
            tr("Merge"),
            Run(call(_choose_twin, player)),
            tr("If one person is here under two names"),
        ),
    ]
    for merged in roster.ids_of(id)[1:]:
        if theirs := await nav.app.archive.games_played(merged):
            body.append(await _split_key(nav, Player(merged, roster.own_name(merged)), theirs))
    body.append(peg_colour(tr("Peg colour"), player.id, nav.app.peg_colours.get(player.id)))
    body.append(way_to_count(nav, tr("Counts a hand"), player.id))
    body.append(item(tr("Practice"), Open(routes.Practice(player.id)), tr("And what they miss")))
    return Page(tr("Player"), tuple(body))


async def _games(nav: Navigator, roster: Roster, player: Player) -> int:
    return await nav.app.archive.games_played(*roster.ids_of(player.id))


async def _rename(player: Player, nav: Navigator, text: str) -> Key:
    name = clean_name(text)
    other = (await nav.app.archive.roster()).find(name)
    if name == player.name:
        return Key("", ())
    rename = await command_key(nav, "", RenamePlayer(player.id, name))
    if other is None or other.id == player.id:
        return rename
    merge = await command_key(
        nav, tr("Merge them"), MergePlayers(player.id, other.id), look="danger"
    )
    if merge.action is None:
        return rename
    again = asking_for(Words(tr("Rename"), partial(_rename, player), rename.why), name)
    taken = tr("There is already a player called {name}.", name=other.name)
    lines = [taken, *await _what_merging_does(nav, player, other)]
    keys = merge, Key(tr("It is someone else"), again)
    return Key("", asking(tr("Merge two players?"), keys, lines))


async def _choose_twin(nav: Navigator, player: Player) -> Action:
    keys = {}
    for other in (await nav.app.archive.roster()).players:
        if other != player:
            key = await command_key(nav, other.name, MergePlayers(player.id, other.id))
            ask = Open(call(_confirm_merge, player, other))
            keys[other] = key if key.action is None else Key(other.name, ask)
    return choosing_player(tr("Which name is to stay?"), list(keys), keys.__getitem__)


async def _confirm_merge(nav: Navigator, player: Player, into: Player) -> Page:
    merge = await command_key(
        nav, tr("Merge them"), MergePlayers(player.id, into.id), look="danger"
    )
    lines = await _what_merging_does(nav, player, into)
    return question(tr("Merge two players?"), [merge, Key(tr("Cancel"), ())], lines)


async def _what_merging_does(nav: Navigator, player: Player, into: Player) -> list[str]:
    moves = trn(
        "{name}’s {count} game will become {other}’s, and the name {name} will go.",
        "{name}’s {count:,} games will become {other}’s, and the name {name} will go.",
        await _games(nav, await nav.app.archive.roster(), player),
        name=player.name,
        other=into.name,
    )
    tallies = (await nav.app.archive.tallies()).values()
    has_tally = any(player.id in tally.player_ids for tally in tallies)
    return [
        moves,
        *[tr("So will the wins from before Pegboard.")] * has_tally,
        tr("If that is wrong, they can be split again on {name}’s page.", name=into.name),
    ]


async def _split_key(nav: Navigator, merged: Player, games: int) -> Key:
    async def split(nav: Navigator, name: str) -> Key:
        return await command_key(nav, "", SplitPlayer(merged.id, name))

    label = tr("Split off {name}", name=merged.name)
    detail = trn(
        "If {count} game was someone else’s", "If {count:,} games were someone else’s", games
    )
    ask = tr("Give them a name that nobody here has.")
    return item(label, asking_for(Words(label, split, ask), merged.name), detail)
