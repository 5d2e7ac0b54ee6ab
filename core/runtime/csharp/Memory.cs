using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Celwright
{
    /// <summary>Reads a C struct's fields, which must be asked for in their order.</summary>
    internal struct Fields
    {
        public readonly IntPtr Start;
        int offset;

        public Fields(IntPtr start)
        {
            Start = start;
            offset = 0;
        }

        public int Int() => Marshal.ReadInt32(Start, Next(4));

        public bool Flag() => Int() != 0;

        public float Float() => BitConverter.ToSingle(BitConverter.GetBytes(Int()), 0);

        public double Double() => BitConverter.Int64BitsToDouble(Marshal.ReadInt64(Start, Next(8)));

        public IntPtr Pointer() => Marshal.ReadIntPtr(Start, Next(IntPtr.Size));

        public string Text() => TextAt(Pointer());

        public Item[] List<Item>(int count, Func<Fields, Item> read)
        {
            var pointers = new Fields(Pointer());
            var items = new Item[count];
            for (int index = 0; index < count; index++)
                items[index] = read(new Fields(pointers.Pointer()));
            return items;
        }

        public static string TextAt(IntPtr text)
        {
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0)
                length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        int Next(int size)
        {
            int aligned = (offset + size - 1) / size * size;
            offset = aligned + size;
            return aligned;
        }
    }

    /// <summary>The indexes of one list's names.</summary>
    internal sealed class Names
    {
        readonly Dictionary<string, int> indexes = new Dictionary<string, int>();
        readonly string noun;

        public Names(string noun, IEnumerable<string> names)
        {
            this.noun = noun;
            foreach (string name in names)
                indexes.Add(name, indexes.Count);
        }

        public int this[string name] => indexes.TryGetValue(name, out int index)
            ? index
            : throw new KeyNotFoundException($"unknown {noun} \"{name}\"");
    }
}
