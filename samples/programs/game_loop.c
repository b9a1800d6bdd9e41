/* A game with a map of its own. The player carries a candle and slides along walls.
 * Type keypad digits and Enter to move. */
#include <gridglow/gridglow.h>

#include <string.h>

enum { WIDTH = 15, HEIGHT = 6 };

/* clang-format off */
static const char map[HEIGHT][WIDTH + 1] = {
    "###############",
    "#.......\\.....#",
    "#..###........#",
    "#.............#",
    "#.......\\...#.#",
    "###############",
};
/* clang-format on */

static gg_cell cell_of(char tile)
{
    return tile == '#' ? GG_CELL_SOLID : tile == '\\' ? GG_CELL_BACKSLASH : GG_CELL_FLOOR;
}

static gg_point move(const gg_room *room, gg_point player, gg_heading asked, int coin)
{
    unsigned free_headings = 0;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        if (gg_room_cell(room, gg_neighbour(player, heading)) == GG_CELL_FLOOR)
            free_headings |= 1U << heading;
    gg_heading outcomes[2];
    int count = gg_slide(free_headings, asked, outcomes);
    return count == 0 ? player : gg_neighbour(player, outcomes[count == 2 && coin]);
}

static void show(gg_room *room, gg_point player)
{
    gg_room_set_cell(room, player, GG_CELL_CANDLE);
    gg_room_light(room);
    gg_room_set_cell(room, player, GG_CELL_FLOOR);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            bool is_dark = map[y][x] == '.' && gg_room_passes(room, (gg_point){x, y}) == 0;
            putchar(x == player.x && y == player.y ? '@' : is_dark ? ' ' : map[y][x]);
        }
        putchar('\n');
    }
}

int main(void)
{
    gg_room *room = NULL;
    if (gg_room_new(WIDTH, HEIGHT, NULL, &room) != GG_OK)
        return 1;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            gg_room_set_cell(room, (gg_point){x, y}, cell_of(map[y][x]));

    static const char keys[] = "89632147"; /* clockwise from north */
    gg_point player = {1, 1};
    show(room, player);
    for (int key = 0, turn = 0; (key = getchar()) != EOF; turn++) {
        const char *found = key ? strchr(keys, key) : NULL;
        if (found) {
            player = move(room, player, (gg_heading)(found - keys), turn % 2);
            show(room, player);
        }
    }
    gg_room_free(room);
    return 0;
}
