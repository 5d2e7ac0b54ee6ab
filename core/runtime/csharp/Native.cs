// Written by tools/bindings.py from celwright.h. Change that, and run ./dev bindings.
using System;
using System.Runtime.InteropServices;

namespace Celwright
{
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

        public const int CELW_VALUE_NONE = 0;
        public const int CELW_VALUE_NUMBER = 1;
        public const int CELW_VALUE_TEXT = 2;
        public const int CELW_WRAP_ONCE = 0;
        public const int CELW_WRAP_LOOP = 1;
        public const int CELW_WRAP_PINGPONG = 2;
        public const int CELW_PARAMETER_BOOL = 0;
        public const int CELW_PARAMETER_INT = 1;
        public const int CELW_PARAMETER_FLOAT = 2;
        public const int CELW_PARAMETER_TRIGGER = 3;
        public const int CELW_STATUS_LOADED = 0;
        public const int CELW_STATUS_UNREADABLE = 1;
        public const int CELW_STATUS_MALFORMED = 2;
        public const int CELW_STATUS_UNSUPPORTED = 3;
        public const int CELW_NOTICE_EVENT = 0;
        public const int CELW_NOTICE_LOOP = 1;
        public const int CELW_NOTICE_FINISH = 2;
        public const int CELW_NOTICE_ENTER = 3;
        public const int CELW_NOTICE_CYCLE = 4;
        public const int CELW_NOTICE_OVERFLOW = 5;
        public const int CELW_VERDICT_TAKEN = 0;
        public const int CELW_VERDICT_HOLDS = 1;
        public const int CELW_VERDICT_CYCLE = 2;
        public const int CELW_VERDICT_OUTRANKED = 3;
        public const int CELW_VERDICT_FALSE = 4;
        public const int CELW_VERDICT_NOT_FOR_STATE = 5;
        public const int CELW_MOMENT_START = 0;
        public const int CELW_MOMENT_BEFORE_TIME = 1;
        public const int CELW_MOMENT_LAP_END = 2;
        public const int CELW_MOMENT_AFTER_TIME = 3;

        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_version();
        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_library_load(byte[] bytes, UIntPtr size);
        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_library_load_file(byte[] path);
        [DllImport(Name, CallingConvention = C)]
        public static extern void celw_library_destroy(IntPtr library);
        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_library_error(Library library);
        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_library_contents(Library library);
        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_library_pose(Library library, int clip, int key, bool flip);
        [DllImport(Name, CallingConvention = C)]
        public static extern int celw_find_frame(Library library, byte[] name);
        [DllImport(Name, CallingConvention = C)]
        public static extern int celw_find_clip(Library library, byte[] name);
        [DllImport(Name, CallingConvention = C)]
        public static extern int celw_find_event(Library library, byte[] name);
        [DllImport(Name, CallingConvention = C)]
        public static extern int celw_find_machine(Library library, byte[] name);
        [DllImport(Name, CallingConvention = C)]
        public static extern int celw_find_parameter(Library library, int machine, byte[] name);
        [DllImport(Name, CallingConvention = C)]
        public static extern int celw_find_state(Library library, int machine, byte[] name);
        [DllImport(Name, CallingConvention = C)]
        public static extern int celw_find_variant(Library library, int machine, byte[] name);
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
        public static extern void celw_machine_observe(Machine machine, IntPtr observe, IntPtr user);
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
        public static extern int celw_machine_direction(Machine machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr celw_machine_pose(Machine machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern int celw_machine_state(Machine machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern double celw_machine_position(Machine machine);
        [DllImport(Name, CallingConvention = C)]
        public static extern double celw_machine_speed(Machine machine);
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
        public static extern int celw_crowd_size(Crowd crowd);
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

    internal struct CValue
    {
        public readonly IntPtr At;
        public CValue(IntPtr at) { At = at; }
        public double Number => Memory.Double(At + 0);
        public IntPtr Text => Memory.Pointer(At + 8);
        public int Type => Memory.Int(At + (IntPtr.Size == 8 ? 16 : 12));
    }

    internal struct CProperty
    {
        public readonly IntPtr At;
        public CProperty(IntPtr at) { At = at; }
        public IntPtr Name => Memory.Pointer(At + 0);
        public CValue Value => new CValue(Memory.Pointer(At + (IntPtr.Size == 8 ? 8 : 4)));
    }

    internal struct CPoint
    {
        public readonly IntPtr At;
        public CPoint(IntPtr at) { At = at; }
        public IntPtr Name => Memory.Pointer(At + 0);
        public float X => Memory.Float(At + (IntPtr.Size == 8 ? 8 : 4));
        public float Y => Memory.Float(At + (IntPtr.Size == 8 ? 12 : 8));
        public float Angle => Memory.Float(At + (IntPtr.Size == 8 ? 16 : 12));
    }

    internal struct CBox
    {
        public readonly IntPtr At;
        public CBox(IntPtr at) { At = at; }
        public IntPtr Name => Memory.Pointer(At + 0);
        public float X => Memory.Float(At + (IntPtr.Size == 8 ? 8 : 4));
        public float Y => Memory.Float(At + (IntPtr.Size == 8 ? 12 : 8));
        public float W => Memory.Float(At + (IntPtr.Size == 8 ? 16 : 12));
        public float H => Memory.Float(At + (IntPtr.Size == 8 ? 20 : 16));
        public int PropertyCount => Memory.Int(At + (IntPtr.Size == 8 ? 24 : 20));
        public CProperty[] Properties => Memory.List(At + (IntPtr.Size == 8 ? 32 : 24), PropertyCount, item => new CProperty(item));
    }

    internal struct CFrame
    {
        public readonly IntPtr At;
        public CFrame(IntPtr at) { At = at; }
        public IntPtr Name => Memory.Pointer(At + 0);
        public int Page => Memory.Int(At + (IntPtr.Size == 8 ? 8 : 4));
        public int X => Memory.Int(At + (IntPtr.Size == 8 ? 12 : 8));
        public int Y => Memory.Int(At + (IntPtr.Size == 8 ? 16 : 12));
        public int W => Memory.Int(At + (IntPtr.Size == 8 ? 20 : 16));
        public int H => Memory.Int(At + (IntPtr.Size == 8 ? 24 : 20));
        public int OffsetX => Memory.Int(At + (IntPtr.Size == 8 ? 28 : 24));
        public int OffsetY => Memory.Int(At + (IntPtr.Size == 8 ? 32 : 28));
        public int Width => Memory.Int(At + (IntPtr.Size == 8 ? 36 : 32));
        public int Height => Memory.Int(At + (IntPtr.Size == 8 ? 40 : 36));
    }

    internal struct CPose
    {
        public readonly IntPtr At;
        public CPose(IntPtr at) { At = at; }
        public CFrame Frame => new CFrame(Memory.Pointer(At + 0));
        public int Index => Memory.Int(At + (IntPtr.Size == 8 ? 8 : 4));
        public int Clip => Memory.Int(At + (IntPtr.Size == 8 ? 12 : 8));
        public int Key => Memory.Int(At + (IntPtr.Size == 8 ? 16 : 12));
        public bool Flipped => Memory.Bool(At + (IntPtr.Size == 8 ? 20 : 16));
        public float Left => Memory.Float(At + (IntPtr.Size == 8 ? 24 : 20));
        public float Top => Memory.Float(At + (IntPtr.Size == 8 ? 28 : 24));
        public float AnchorX => Memory.Float(At + (IntPtr.Size == 8 ? 32 : 28));
        public float AnchorY => Memory.Float(At + (IntPtr.Size == 8 ? 36 : 32));
        public int PointCount => Memory.Int(At + (IntPtr.Size == 8 ? 40 : 36));
        public int BoxCount => Memory.Int(At + (IntPtr.Size == 8 ? 44 : 40));
        public CPoint[] Points => Memory.List(At + (IntPtr.Size == 8 ? 48 : 44), PointCount, item => new CPoint(item));
        public CBox[] Boxes => Memory.List(At + (IntPtr.Size == 8 ? 56 : 48), BoxCount, item => new CBox(item));
    }

    internal struct CPage
    {
        public readonly IntPtr At;
        public CPage(IntPtr at) { At = at; }
        public IntPtr File => Memory.Pointer(At + 0);
        public int Width => Memory.Int(At + (IntPtr.Size == 8 ? 8 : 4));
        public int Height => Memory.Int(At + (IntPtr.Size == 8 ? 12 : 8));
        public bool Premultiplied => Memory.Bool(At + (IntPtr.Size == 8 ? 16 : 12));
    }

    internal struct CEvent
    {
        public readonly IntPtr At;
        public CEvent(IntPtr at) { At = at; }
        public IntPtr Name => Memory.Pointer(At + 0);
        public IntPtr Sound => Memory.Pointer(At + (IntPtr.Size == 8 ? 8 : 4));
        public float Volume => Memory.Float(At + (IntPtr.Size == 8 ? 16 : 8));
    }

    internal struct CStep
    {
        public readonly IntPtr At;
        public CStep(IntPtr at) { At = at; }
        public double Start => Memory.Double(At + 0);
        public double Duration => Memory.Double(At + 8);
        public int Key => Memory.Int(At + 16);
    }

    internal struct CClip
    {
        public readonly IntPtr At;
        public CClip(IntPtr at) { At = at; }
        public double Duration => Memory.Double(At + 0);
        public IntPtr Name => Memory.Pointer(At + 8);
        public int Wrap => Memory.Int(At + (IntPtr.Size == 8 ? 16 : 12));
        public int KeyCount => Memory.Int(At + (IntPtr.Size == 8 ? 20 : 16));
        public int LoopFrom => Memory.Int(At + (IntPtr.Size == 8 ? 24 : 20));
        public int StepCount => Memory.Int(At + (IntPtr.Size == 8 ? 28 : 24));
        public CStep[] Steps => Memory.List(At + (IntPtr.Size == 8 ? 32 : 28), StepCount, item => new CStep(item));
    }

    internal struct CParameter
    {
        public readonly IntPtr At;
        public CParameter(IntPtr at) { At = at; }
        public double Initial => Memory.Double(At + 0);
        public double Buffer => Memory.Double(At + 8);
        public IntPtr Name => Memory.Pointer(At + 16);
        public int Type => Memory.Int(At + (IntPtr.Size == 8 ? 24 : 20));
    }

    internal struct CState
    {
        public readonly IntPtr At;
        public CState(IntPtr at) { At = at; }
        public IntPtr Name => Memory.Pointer(At + 0);
        public int Clip => Memory.Int(At + (IntPtr.Size == 8 ? 8 : 4));
    }

    internal struct CVariant
    {
        public readonly IntPtr At;
        public CVariant(IntPtr at) { At = at; }
        public IntPtr Name => Memory.Pointer(At + 0);
    }

    internal struct CRule
    {
        public readonly IntPtr At;
        public CRule(IntPtr at) { At = at; }
        public int To => Memory.Int(At + 0);
        public bool ReadsAtEnd => Memory.Bool(At + 4);
        public bool ReadsKey => Memory.Bool(At + 8);
        public bool ReadsTime => Memory.Bool(At + 12);
        public int ParameterCount => Memory.Int(At + 16);
        public IntPtr Parameters => Memory.Pointer(At + (IntPtr.Size == 8 ? 24 : 20));
    }

    internal struct CMachineInfo
    {
        public readonly IntPtr At;
        public CMachineInfo(IntPtr at) { At = at; }
        public IntPtr Name => Memory.Pointer(At + 0);
        public int ParameterCount => Memory.Int(At + (IntPtr.Size == 8 ? 8 : 4));
        public int StateCount => Memory.Int(At + (IntPtr.Size == 8 ? 12 : 8));
        public int VariantCount => Memory.Int(At + (IntPtr.Size == 8 ? 16 : 12));
        public int RuleCount => Memory.Int(At + (IntPtr.Size == 8 ? 20 : 16));
        public CParameter[] Parameters => Memory.List(At + (IntPtr.Size == 8 ? 24 : 20), ParameterCount, item => new CParameter(item));
        public CState[] States => Memory.List(At + (IntPtr.Size == 8 ? 32 : 24), StateCount, item => new CState(item));
        public CVariant[] Variants => Memory.List(At + (IntPtr.Size == 8 ? 40 : 28), VariantCount, item => new CVariant(item));
        public CRule[] Rules => Memory.List(At + (IntPtr.Size == 8 ? 48 : 32), RuleCount, item => new CRule(item));
    }

    internal struct CLibraryInfo
    {
        public readonly IntPtr At;
        public CLibraryInfo(IntPtr at) { At = at; }
        public int Status => Memory.Int(At + 0);
        public int PageCount => Memory.Int(At + 4);
        public int FrameCount => Memory.Int(At + 8);
        public int ClipCount => Memory.Int(At + 12);
        public int EventCount => Memory.Int(At + 16);
        public int MachineCount => Memory.Int(At + 20);
        public int PoseCount => Memory.Int(At + 24);
        public CPage[] Pages => Memory.List(At + (IntPtr.Size == 8 ? 32 : 28), PageCount, item => new CPage(item));
        public CFrame[] Frames => Memory.List(At + (IntPtr.Size == 8 ? 40 : 32), FrameCount, item => new CFrame(item));
        public CClip[] Clips => Memory.List(At + (IntPtr.Size == 8 ? 48 : 36), ClipCount, item => new CClip(item));
        public CEvent[] Events => Memory.List(At + (IntPtr.Size == 8 ? 56 : 40), EventCount, item => new CEvent(item));
        public CMachineInfo[] Machines => Memory.List(At + (IntPtr.Size == 8 ? 64 : 44), MachineCount, item => new CMachineInfo(item));
        public CPose[] Poses => Memory.List(At + (IntPtr.Size == 8 ? 72 : 48), PoseCount, item => new CPose(item));
    }

    internal struct CNotice
    {
        public readonly IntPtr At;
        public CNotice(IntPtr at) { At = at; }
        public IntPtr Name => Memory.Pointer(At + 0);
        public CValue Value => new CValue(Memory.Pointer(At + (IntPtr.Size == 8 ? 8 : 4)));
        public int Kind => Memory.Int(At + (IntPtr.Size == 8 ? 16 : 8));
        public int Event => Memory.Int(At + (IntPtr.Size == 8 ? 20 : 12));
        public int State => Memory.Int(At + (IntPtr.Size == 8 ? 24 : 16));
        public int Clip => Memory.Int(At + (IntPtr.Size == 8 ? 28 : 20));
        public int Key => Memory.Int(At + (IntPtr.Size == 8 ? 32 : 24));
        public int Member => Memory.Int(At + (IntPtr.Size == 8 ? 36 : 28));
    }

    internal struct CVerdict
    {
        public readonly IntPtr At;
        public CVerdict(IntPtr at) { At = at; }
        public IntPtr Machine => Memory.Pointer(At + 0);
        public int Rule => Memory.Int(At + (IntPtr.Size == 8 ? 8 : 4));
        public int Kind => Memory.Int(At + (IntPtr.Size == 8 ? 12 : 8));
        public int Moment => Memory.Int(At + (IntPtr.Size == 8 ? 16 : 12));
        public int Round => Memory.Int(At + (IntPtr.Size == 8 ? 20 : 16));
    }
}
