using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Celwright
{
    /// <summary>Reads values at addresses in the runtime's memory.</summary>
    internal static class Memory
    {
        public static int Int(IntPtr at) => Marshal.ReadInt32(at);

        public static bool Bool(IntPtr at) => Int(at) != 0;

        public static float Float(IntPtr at) => new FloatBits { Bits = Int(at) }.Value;

        public static double Double(IntPtr at) => BitConverter.Int64BitsToDouble(Marshal.ReadInt64(at));

        public static IntPtr Pointer(IntPtr at) => Marshal.ReadIntPtr(at);

        /// <summary>`at` is the address of an array of pointers.</summary>
        public static IntPtr Item(IntPtr at, int index) => Pointer(at + index * IntPtr.Size);

        public static View[] List<View>(IntPtr at, int count, Func<IntPtr, View> view)
        {
            var items = new View[count];
            for (int index = 0; index < count; index++)
                items[index] = view(Item(at, index));
            return items;
        }

        public static string Text(IntPtr text)
        {
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0)
                length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        // BitConverter would make an array for each float.
        [StructLayout(LayoutKind.Explicit)]
        struct FloatBits
        {
            [FieldOffset(0)] public int Bits;
            [FieldOffset(0)] public float Value;
        }
    }
}
