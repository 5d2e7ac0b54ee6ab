using System;
using System.Runtime.InteropServices;

namespace Celwright
{
    /// <summary>Later versions may add kinds: ignore those that you do not know.</summary>
    public enum NoticeKind
    {
        Event = Native.CELW_NOTICE_EVENT,
        Loop = Native.CELW_NOTICE_LOOP,
        Finish = Native.CELW_NOTICE_FINISH,
        Enter = Native.CELW_NOTICE_ENTER,
        Cycle = Native.CELW_NOTICE_CYCLE,
        Overflow = Native.CELW_NOTICE_OVERFLOW,
        Exit = Native.CELW_NOTICE_EXIT,
    }

    /// <summary>Something that happened. Handlers get them in order, once the state is final.</summary>
    public struct Notice
    {
        public readonly NoticeKind Kind;
        /// <summary>The event's, or that of the state entered or left; otherwise empty.</summary>
        public readonly string Name;
        /// <summary>Null unless it is an event.</summary>
        public readonly EventInfo Event;
        public readonly Value Value;
        /// <summary>The clip and key that it came from.</summary>
        public readonly string Clip;
        public readonly int Key;
        /// <summary>Its index in a crowd; otherwise -1.</summary>
        public readonly int Member;
        /// <summary>For a character, the part that it came from; otherwise null.</summary>
        public readonly string Part;
        /// <summary>The clip that an event spawns, to play from its first key; otherwise null.</summary>
        public readonly string Effect;
        /// <summary>The effect's place, from the sprite's position, and its angle; 0 without a point.</summary>
        public readonly Vec2 At;
        public readonly float Angle;
        /// <summary>Whether to mirror the effect.</summary>
        public readonly bool Flip;

        internal Notice(CNotice notice, Library library, CharacterInfo character)
        {
            Kind = (NoticeKind)notice.Kind;
            Name = library.TextAt(notice.Name);
            Event = notice.Event >= 0 ? library.Events[notice.Event] : null;
            Value = new Value(notice.Value, library.TextAt);
            Clip = library.Clips[notice.Clip].Name;
            Key = notice.Key;
            Member = notice.Member;
            Part = character?.Parts[notice.Part].Name;
            Effect = notice.Effect >= 0 ? library.Clips[notice.Effect].Name : null;
            At = new Vec2(notice.AtX, notice.AtY);
            Angle = notice.Angle;
            Flip = notice.Flip;
        }
    }

    /// <summary>Brings notices from the runtime to a handler.</summary>
    internal static class Notices
    {
        static readonly Native.Callback callback = Collect;
        static readonly IntPtr callbackPointer = Marshal.GetFunctionPointerForDelegate(callback);

        [ThreadStatic] static Library source;
        [ThreadStatic] static CharacterInfo sourceCharacter;

        /// <summary>The celw_notice_fn to pass. Call Deliver straight afterwards.</summary>
        public static IntPtr CollectorFor(Action<Notice> handler, Library library, CharacterInfo character = null)
        {
            source = library;
            sourceCharacter = character;
            return handler != null ? callbackPointer : IntPtr.Zero;
        }

        public static void Deliver(Action<Notice> handler)
        {
            source = null;
            sourceCharacter = null;
            Pending<Notice>.Deliver(handler);
        }

        [MonoPInvokeCallback(typeof(Native.Callback))]
        static void Collect(IntPtr notice, IntPtr user) =>
            Pending<Notice>.Add(new Notice(new CNotice(notice), source, sourceCharacter));
    }

    /// <summary>Ahead-of-time compilers, such as Unity's IL2CPP, look for an attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }
}
