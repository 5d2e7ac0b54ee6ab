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

        [ThreadStatic] static Placed currentAttacker, currentTarget;

        /// <summary>Each swing that has not hit the target before, by the first two boxes to touch.</summary>
        public static int Find(Placed attacker, Placed target, ref HitMemory memory, Action<Hit> onHit = null)
        {
            CFighter from = attacker.ToNative(), to = target.ToNative();
            IntPtr collector = CollectorFor(onHit, attacker, target);
            int count = Native.celw_find_fighter_hits(ref from, ref to, ref memory, collector, IntPtr.Zero);
            target.KeepAlive();
            Deliver(onHit, attacker);
            return count;
        }

        /// <summary>The same for each member of a crowd, with its own position and memory, but the attacker.</summary>
        public static int Find(
            Placed attacker, Crowd targets, Vec2[] positions, HitMemory[] memories, Action<Hit> onHit = null,
            float scale = 1) =>
            FindAmong(attacker, new Placed(targets, -1, 0, 0, scale), targets.Size, positions, memories, onHit);

        public static int Find(
            Placed attacker, CharacterCrowd targets, Vec2[] positions, HitMemory[] memories, Action<Hit> onHit = null,
            float scale = 1) =>
            FindAmong(attacker, new Placed(targets, -1, 0, 0, scale), targets.Size, positions, memories, onHit);

        /// <summary>Every two boxes that touched, once or more, with no memory: for a fire, or a debug view.</summary>
        public static int FindContacts(Placed attacker, Placed target, Action<Hit> onHit = null)
        {
            CFighter from = attacker.ToNative(), to = target.ToNative();
            IntPtr collector = CollectorFor(onHit, attacker, target);
            int count = Native.celw_find_fighter_contacts(ref from, ref to, collector, IntPtr.Zero);
            target.KeepAlive();
            Deliver(onHit, attacker);
            return count;
        }

        static int FindAmong(
            Placed attacker, Placed crowd, int size, Vec2[] positions, HitMemory[] memories, Action<Hit> onHit)
        {
            if (positions.Length < size || memories.Length < size)
                throw new ArgumentException($"each of {size} members needs a position and a memory");
            CFighter from = attacker.ToNative(), to = crowd.WithNoMember();
            IntPtr collector = CollectorFor(onHit, attacker, crowd);
            int count = Native.celw_find_fighter_crowd_hits(
                ref from, ref to, positions, memories, size, collector, IntPtr.Zero);
            crowd.KeepAlive();
            Deliver(onHit, attacker);
            return count;
        }

        static IntPtr CollectorFor(Action<Hit> handler, Placed attacker, Placed target)
        {
            currentAttacker = attacker;
            currentTarget = target;
            return handler != null ? callbackPointer : IntPtr.Zero;
        }

        static void Deliver(Action<Hit> handler, Placed attacker)
        {
            attacker.KeepAlive();
            currentAttacker = currentTarget = new Placed();
            Pending<Hit>.Deliver(handler);
        }

        [MonoPInvokeCallback(typeof(Native.Callback))]
        static void Collect(IntPtr hit, IntPtr user) =>
            Pending<Hit>.Add(new Hit(new CHit(hit), currentAttacker, currentTarget));
    }
}
