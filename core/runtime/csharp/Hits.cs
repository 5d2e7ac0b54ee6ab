using System;
using System.Runtime.InteropServices;

namespace Celwright
{
    /// <summary>
    /// Finds which `hit` boxes of one sprite touched which `hurt` boxes of another, during their last updates. Ask
    /// after both have been updated by the same step. Each call returns how many it found, and calls its handler once
    /// it has found them all.
    /// </summary>
    public static class Hits
    {
        static readonly Native.Callback callback = Collect;
        static readonly IntPtr callbackPointer = Marshal.GetFunctionPointerForDelegate(callback);

        [ThreadStatic] static Library attackerLibrary, targetLibrary;

        /// <summary>Each swing that has not hit the target before, by the first two boxes to touch.</summary>
        public static int Find(Placed attacker, Placed target, ref HitMemory memory, Action<Hit> onHit = null)
        {
            CPlaced from = attacker.ToNative(), to = target.ToNative();
            IntPtr collector = CollectorFor(onHit, attacker.Library, target.Library);
            int count = Native.celw_find_hits(ref from, ref to, ref memory, collector, IntPtr.Zero);
            target.KeepAlive();
            Deliver(onHit, attacker);
            return count;
        }

        /// <summary>The same for each member of a crowd, with its own position and memory, but the attacker.</summary>
        public static int Find(
            Placed attacker, Crowd targets, Vec2[] positions, HitMemory[] memories, Action<Hit> onHit = null,
            float scale = 1)
        {
            if (positions.Length < targets.Size || memories.Length < targets.Size)
                throw new ArgumentException($"each of {targets.Size} members needs a position and a memory");
            CPlaced from = attacker.ToNative();
            IntPtr collector = CollectorFor(onHit, attacker.Library, targets.Library);
            int count = Native.celw_find_crowd_hits(
                ref from, targets, positions, memories, targets.Size, scale, collector, IntPtr.Zero);
            Deliver(onHit, attacker);
            return count;
        }

        /// <summary>Every two boxes that touched, once or more, with no memory: for a fire, or a debug view.</summary>
        public static int FindContacts(Placed attacker, Placed target, Action<Hit> onHit = null)
        {
            CPlaced from = attacker.ToNative(), to = target.ToNative();
            IntPtr collector = CollectorFor(onHit, attacker.Library, target.Library);
            int count = Native.celw_find_contacts(ref from, ref to, collector, IntPtr.Zero);
            target.KeepAlive();
            Deliver(onHit, attacker);
            return count;
        }

        static IntPtr CollectorFor(Action<Hit> handler, Library attackers, Library targets)
        {
            attackerLibrary = attackers;
            targetLibrary = targets;
            return handler != null ? callbackPointer : IntPtr.Zero;
        }

        static void Deliver(Action<Hit> handler, Placed attacker)
        {
            attacker.KeepAlive();
            attackerLibrary = targetLibrary = null;
            Pending<Hit>.Deliver(handler);
        }

        [MonoPInvokeCallback(typeof(Native.Callback))]
        static void Collect(IntPtr hit, IntPtr user) =>
            Pending<Hit>.Add(new Hit(new CHit(hit), attackerLibrary, targetLibrary));
    }
}
