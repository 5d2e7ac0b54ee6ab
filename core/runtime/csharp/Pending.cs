using System;
using System.Collections.Generic;

namespace Celwright
{
    /// <summary>
    /// Keeps notices or hits while the runtime runs, and hands them over once it has returned, since an exception
    /// must not pass through C.
    /// </summary>
    internal static class Pending<Item>
    {
        [ThreadStatic] static List<Item> items;
        // A handler may call the runtime again, whose items then go after those being delivered.
        [ThreadStatic] static int claimed;

        public static void Add(Item item)
        {
            items = items ?? new List<Item>();
            items.Add(item);
        }

        public static void Deliver(Action<Item> handler)
        {
            if (items == null || items.Count == claimed)
                return;
            int first = claimed, end = claimed = items.Count;
            try
            {
                for (int index = first; index < end; index++)
                    handler(items[index]);
            }
            finally
            {
                items.RemoveRange(first, end - first);
                claimed = first;
            }
        }
    }
}
