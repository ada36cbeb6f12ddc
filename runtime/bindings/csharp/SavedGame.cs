using System;
using static Thorp.Interop;

namespace Thorp
{
    /// <summary>A save that has been read and verified, to show in a menu or to load.</summary>
    public sealed class SavedGame : IDisposable
    {
        private SavedGame(SaveHandle handle) { Handle = handle; }

        public SaveInfo Info =>
            Read<NativeSaveInfo, SaveInfo>(r => Native.thorp_save_describe(Handle, out r.Value), n => new SaveInfo(n));

        internal SaveHandle Handle { get; }

        public static SavedGame Open(byte[] bytes)
        {
            var size = (UIntPtr)Required(bytes, nameof(bytes)).Length;
            Check(Native.thorp_save_open_memory(bytes, size, IntPtr.Zero, out SaveHandle opened));
            return new SavedGame(opened);
        }

        public static SavedGame Open(string path)
        {
            Check(Native.thorp_save_open_path(Utf8(Required(path, nameof(path))), IntPtr.Zero, out SaveHandle opened));
            return new SavedGame(opened);
        }

        public void Dispose() => Handle.Dispose();
    }
}
