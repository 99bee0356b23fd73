# The speech models that `radio models` can fetch. No weights are kept in the repository.
# finish: what turns the downloads into a model folder (whisper: convert to int8; zip: unpack;
#   kokoro: cut the graph in two, and speed it up).
# sources: tried in order. A fixed revision comes first, as models get retrained under one name.
version: 1
models:
  whisper-tiny:
    use: the default ears
    licence: Apache-2.0
    finish: whisper
    sources:
      - https://huggingface.co/openai/whisper-tiny/resolve/169d4a4341b33bc18d8881c4b69c2e104e1cc0af/
      - https://huggingface.co/openai/whisper-tiny/resolve/main/
    files:
      - name: model.safetensors
        size: 151061672
        sha256: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395
      - name: config.json
        size: 1983
        sha256: ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98
      - name: tokenizer.json
        size: 2480466
        sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
  whisper-base:
    use: larger, slower ears
    licence: Apache-2.0
    finish: whisper
    sources:
      - https://huggingface.co/openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb/
      - https://huggingface.co/openai/whisper-base/resolve/main/
    files:
      - name: model.safetensors
        size: 290403936
        sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b
      - name: config.json
        size: 1983
        sha256: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
      - name: tokenizer.json
        size: 2480466
        sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
  whisper-small:
    use: the judge in the voice benchmark
    licence: Apache-2.0
    finish: whisper
    sources:
      - https://huggingface.co/openai/whisper-small/resolve/973afd24965f72e36ca33b3055d56a652f456b4d/
      - https://huggingface.co/openai/whisper-small/resolve/main/
    files:
      - name: model.safetensors
        size: 966995080
        sha256: 1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b
      - name: config.json
        size: 1967
        sha256: e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4
      - name: tokenizer.json
        size: 2480466
        sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
  vosk-small-en:
    use: the Vosk ears, in English
    licence: Apache-2.0
    finish: zip
    sources:
      - https://alphacephei.com/vosk/models/
    files:
      - name: vosk-model-small-en-us-0.15.zip
        size: 41205931
        sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498
  kokoro-82m:
    use: the storyteller's voice
    licence: Apache-2.0
    finish: kokoro
    sources:
      - https://huggingface.co/onnx-community/Kokoro-82M-v1.0-ONNX/resolve/1939ad2a8e416c0acfeecc08a694d14ef25f2231/
      - https://huggingface.co/onnx-community/Kokoro-82M-v1.0-ONNX/resolve/main/
    files:
      - name: voices/bm_george.bin
        size: 522240
        sha256: c4b235a4c1f2cd3b939fed08b899ce9385638b763f7b73a59616c4fc9bd6c9bc
      - name: voices/bm_fable.bin
        size: 522240
        sha256: f889083196807b4adb15e9204252165f503b8d33d3982e681c52443c49d798f1
      - name: voices/am_fenrir.bin
        size: 522240
        sha256: c27989f741f7ee34d273a39d8a595cc0837d35f5ced9a29b7cc162614616df43
      - name: voices/af_heart.bin
        size: 522240
        sha256: d583ccff3cdca2f7fae535cb998ac07e9fcb90f09737b9a41fa2734ec44a8f0b
      - name: tokenizer.json
        size: 3497
        sha256: 77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34
      - name: onnx/model.onnx
        size: 325532232
        sha256: 8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb
  kokoro-82m-it:
    use: the Italian storyteller's voice
    licence: Apache-2.0
    finish: kokoro
    sources:
      - https://huggingface.co/onnx-community/Kokoro-82M-v1.0-ONNX/resolve/1939ad2a8e416c0acfeecc08a694d14ef25f2231/
      - https://huggingface.co/onnx-community/Kokoro-82M-v1.0-ONNX/resolve/main/
    files:
      - name: voices/im_nicola.bin
        size: 522240
        sha256: bc578e510d52a96d6940d46f12e96d7b3df00905dbea075113226d100e6e1ab0
      - name: voices/if_sara.bin
        size: 522240
        sha256: 409b69248798fcdc2542330c76953d230710f19b057e59cb82fdc3c4cf71265c
      - name: tokenizer.json
        size: 3497
        sha256: 77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34
      - name: onnx/model.onnx
        size: 325532232
        sha256: 8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb
  en_US-bryce-medium:
    use: the default voice
    licence: MIT
    sources:
      - https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/bryce/medium/
      - https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/bryce/medium/
    files:
      - name: en_US-bryce-medium.onnx
        size: 63531379
        sha256: dc9caa6c313199ffb5ac698b6e542fa6cba388aeaf2731e25262e33b9810aef1
      - name: en_US-bryce-medium.onnx.json
        size: 4966
        sha256: 7ceb1bc4af6d4e41b6d1edbb86c67e91e01eaa71f66db4cd0ae92ac704d415be
  en_US-john-medium:
    use: another man's voice, American
    licence: MIT
    sources:
      - https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/john/medium/
      - https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/john/medium/
    files:
      - name: en_US-john-medium.onnx
        size: 63531379
        sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988
      - name: en_US-john-medium.onnx.json
        size: 4965
        sha256: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a
  en_US-ljspeech-medium:
    use: a woman's voice, American
    licence: MIT
    sources:
      - https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/ljspeech/medium/
      - https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium/
    files:
      - name: en_US-ljspeech-medium.onnx
        size: 63531379
        sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
      - name: en_US-ljspeech-medium.onnx.json
        size: 4972
        sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
  en_GB-cori-high:
    use: a woman's voice, British; slow to render
    licence: MIT
    sources:
      - https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_GB/cori/high/
      - https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_GB/cori/high/
    files:
      - name: en_GB-cori-high.onnx
        size: 114219352
        sha256: 470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903
      - name: en_GB-cori-high.onnx.json
        size: 4963
        sha256: 9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec
