using System;
using System.Collections.Generic;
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
    }

    /// <summary>Something that happened. Handlers get them in order, once the state is final.</summary>
    public struct Notice
    {
        public readonly NoticeKind Kind;
        /// <summary>The event's, or the entered state's; otherwise empty.</summary>
        public readonly string Name;
        /// <summary>Null unless it is an event.</summary>
        public readonly EventInfo Event;
        public readonly Value Value;
        /// <summary>The clip and key that it came from.</summary>
        public readonly string Clip;
        public readonly int Key;
        /// <summary>Its index in a crowd; otherwise -1.</summary>
        public readonly int Member;

        internal Notice(CNotice notice, Library library)
        {
            Kind = (NoticeKind)notice.Kind;
            Name = library.TextAt(notice.Name);
            Event = notice.Event >= 0 ? library.Events[notice.Event] : null;
            Value = new Value(notice.Value, library.TextAt);
            Clip = library.Clips[notice.Clip].Name;
            Key = notice.Key;
            Member = notice.Member;
        }
    }

    /// <summary>
    /// Collects notices while the runtime runs, and hands them over once it has returned, since an exception
    /// must not pass through C.
    /// </summary>
    internal static class Notices
    {
        static readonly Native.NoticeCallback callback = Collect;
        static readonly IntPtr callbackPointer = Marshal.GetFunctionPointerForDelegate(callback);

        [ThreadStatic] static Library source;
        [ThreadStatic] static List<Notice> pending;
        // A handler may update something else, whose notices then go after those being delivered.
        [ThreadStatic] static int claimed;

        /// <summary>The celw_notice_fn to pass. Call Deliver straight afterwards.</summary>
        public static IntPtr CollectorFor(Action<Notice> handler, Library library)
        {
            source = library;
            return handler != null ? callbackPointer : IntPtr.Zero;
        }

        public static void Deliver(Action<Notice> handler)
        {
            source = null;
            if (pending == null || pending.Count == claimed)
                return;
            int first = claimed, end = claimed = pending.Count;
            try
            {
                for (int index = first; index < end; index++)
                    handler(pending[index]);
            }
            finally
            {
                pending.RemoveRange(first, end - first);
                claimed = first;
            }
        }

        [MonoPInvokeCallback(typeof(Native.NoticeCallback))]
        static void Collect(IntPtr notice, IntPtr user)
        {
            pending = pending ?? new List<Notice>();
            pending.Add(new Notice(new CNotice(notice), source));
        }
    }

    /// <summary>Ahead-of-time compilers, such as Unity's IL2CPP, look for an attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }
}
