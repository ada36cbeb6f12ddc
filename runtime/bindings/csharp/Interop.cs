using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Thorp
{
    internal partial struct NativeText
    {
        public override string ToString() => Encoding.UTF8.GetString(Interop.Copy(Data, Length));
    }

    internal partial struct NativeDate
    {
        public NativeDate(DateTime date)
        {
            Year = date.Year;
            Month = date.Month;
            Day = date.Day;
            Time = (int)(date.TimeOfDay.Ticks / TimeSpan.TicksPerMillisecond);
        }

        public DateTime? ToDateTime() =>
            Year == 0 ? (DateTime?)null : new DateTime(Year, Month, Day).AddTicks(Time * TimeSpan.TicksPerMillisecond);
    }

    /// <summary>Where a native function puts one result.</summary>
    internal sealed class One<T> where T : struct
    {
        public T Value;
    }

    /// <summary>Where a native function puts a list.</summary>
    internal sealed class Many<T> where T : struct
    {
        public T[] Items;
        public int Capacity;
        public int Count;
    }

    /// <summary>The conventions of thorp.h, as C#: exceptions, arrays and strings.</summary>
    internal static class Interop
    {
        public static void Check(int result)
        {
            if (result < 0)
            {
                throw new ThorpException((ErrorCode)result);
            }
        }

        public static T[] List<T>(Func<Many<T>, int> call) where T : struct
        {
            var list = new Many<T>();
            Check(call(list));
            if (list.Count == 0)
            {
                return Array.Empty<T>();
            }
            list.Items = new T[list.Count];
            list.Capacity = list.Count;
            Check(call(list));
            return list.Items;
        }

        // In these two, `call` holds the handle that owns the text, which must outlive the copying.
        public static TCopy[] List<T, TCopy>(Func<Many<T>, int> call, Converter<T, TCopy> copy) where T : struct
        {
            TCopy[] copies = Array.ConvertAll(List(call), copy);
            GC.KeepAlive(call);
            return copies;
        }

        public static TCopy Read<T, TCopy>(Func<One<T>, int> call, Converter<T, TCopy> copy) where T : struct
        {
            var result = new One<T>();
            Check(call(result));
            TCopy copied = copy(result.Value);
            GC.KeepAlive(call);
            return copied;
        }

        public static string ReadText(Func<One<NativeText>, int> call) => Read(call, text => text.ToString());

        public static string[] ListText(Func<Many<NativeText>, int> call) => List(call, text => text.ToString());

        /// <summary>NUL-terminated UTF-8, or null for null.</summary>
        public static byte[] Utf8(string text)
        {
            if (text != null && text.IndexOf('\0') >= 0)
            {
                throw new ArgumentException("The text holds a NUL character.", nameof(text));
            }
            return text == null ? null : Encoding.UTF8.GetBytes(text + "\0");
        }

        public static byte[] Copy(IntPtr data, int size)
        {
            var bytes = new byte[size];
            if (size > 0)
            {
                Marshal.Copy(data, bytes, 0, size);
            }
            return bytes;
        }

        public static T Required<T>(T argument, string name) where T : class =>
            argument ?? throw new ArgumentNullException(name);
    }

    /// <summary>Frees what it points to once it is disposed or collected, and no call is using it.</summary>
    internal abstract class Handle : SafeHandle
    {
        protected Handle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    internal sealed partial class VillageHandle
    {
        private PackHandle pack;

        /// <summary>Keeps the pack open for as long as the village lives, whichever is disposed first.</summary>
        public void Hold(PackHandle played)
        {
            bool held = false;
            played.DangerousAddRef(ref held);
            pack = played;
        }

        partial void AfterRelease() => pack?.DangerousRelease();
    }
}
