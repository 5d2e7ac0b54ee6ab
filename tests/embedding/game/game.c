/* Runs the sample's fox for half a second, and prints what a game would hear and draw. */
#include <celwright.h>

#include <stdio.h>

static void print_event(const celw_notice* notice, void* user)
{
    if (notice->kind == CELW_NOTICE_EVENT)
        printf("%s at tick %d\n", notice->name, *(const int*)user);
}

int main(int argc, char** argv)
{
    celw_library* library = celw_library_load_file(argc > 1 ? argv[1] : "hero.celb");
    if (celw_library_error(library)) {
        puts(celw_library_error(library));
        celw_library_destroy(library);
        return 1;
    }
    const int32_t id = celw_find_machine(library, "hero");
    celw_machine* hero = celw_machine_create(library, id);
    celw_machine_set(hero, celw_find_parameter(library, id, "vx"), 3);
    for (int tick = 1; tick <= 30; ++tick)
        celw_machine_update(hero, 1.0 / 60, print_event, &tick);
    puts(celw_machine_pose(hero)->frame->name);

    celw_machine_destroy(hero);
    celw_library_destroy(library);
    return 0;
}
