using System;
using System.Runtime.InteropServices;

namespace Celwright
{
    /// <summary>The part of celwright.h that this binding calls.</summary>
    internal static class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Name = "__Internal";
#else
        const string Name = "celwright_c";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        [UnmanagedFunctionPointer(C)]
        public delegate void NoticeCallback(IntPtr notice, IntPtr user);

        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_library_load(byte[] bytes, UIntPtr size);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_library_destroy(IntPtr library);
        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_library_error(Library library);
        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_library_contents(Library library);
        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_library_pose(Library library, int clip, int key, bool flip);

        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_player_create(Library library);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_player_destroy(IntPtr player);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_player_play(Player player, int clip, IntPtr notify, IntPtr user);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_player_update(Player player, double seconds, IntPtr notify, IntPtr user);
        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_player_pose(Player player);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_player_seek(Player player, double seconds);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_player_seek_key(Player player, int key);
        [DllImport(Name, CallingConvention = C)]
        public static extern double celw_player_position(Player player);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_player_set_speed(Player player, double speed);
        [DllImport(Name, CallingConvention = C)]
        public static extern double celw_player_speed(Player player);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_player_set_paused(Player player, bool paused);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_player_paused(Player player);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_player_set_flip(Player player, bool flip);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_player_flip(Player player);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_player_finished(Player player);
        [DllImport(Name, CallingConvention = C)]
        public static extern UIntPtr celw_player_save(Player player, [Out] byte[] bytes, UIntPtr room);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_player_restore(Player player, byte[] bytes, UIntPtr size);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_player_reload(Player player, Library library);

        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_machine_create(Library library, int machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_machine_destroy(IntPtr machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_machine_reset(Machine machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_machine_start(Machine machine, IntPtr notify, IntPtr user);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_machine_update(Machine machine, double seconds, IntPtr notify, IntPtr user);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_machine_jump_to(Machine machine, int state, IntPtr notify, IntPtr user);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_machine_set(Machine machine, int parameter, double value);
        [DllImport(Name, CallingConvention = C)]
        public static extern double celw_machine_get(Machine machine, int parameter);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_machine_set_flip(Machine machine, bool flip);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_machine_flip(Machine machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_machine_set_variant(Machine machine, int variant);
        [DllImport(Name, CallingConvention = C)]
        public static extern int celw_machine_variant(Machine machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_machine_face(Machine machine, double x, double y);
        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_machine_pose(Machine machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern int celw_machine_state(Machine machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern double celw_machine_position(Machine machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern double celw_machine_time(Machine machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_machine_at_end(Machine machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern UIntPtr celw_machine_save(Machine machine, [Out] byte[] bytes, UIntPtr room);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_machine_restore(Machine machine, byte[] bytes, UIntPtr size);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_machine_reload(Machine machine, Library library);

        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_crowd_create(Library library, int machine, int size);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_crowd_destroy(IntPtr crowd);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_crowd_resize(Crowd crowd, int size);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_crowd_remove(Crowd crowd, int member);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_crowd_update(Crowd crowd, double seconds, IntPtr notify, IntPtr user);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_crowd_set(Crowd crowd, int member, int parameter, double value);
        [DllImport(Name, CallingConvention = C)]
        public static extern double celw_crowd_get(Crowd crowd, int member, int parameter);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_crowd_set_flip(Crowd crowd, int member, bool flip);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_crowd_set_variant(Crowd crowd, int member, int variant);
        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_crowd_pose(Crowd crowd, int member);
        [DllImport(Name, CallingConvention = C)]
        public static extern int celw_crowd_state(Crowd crowd, int member);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_crowd_copy_to(Crowd crowd, int member, Machine machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_crowd_copy_from(Crowd crowd, int member, Machine machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern bool celw_crowd_reload(Crowd crowd, Library library);
    }
}
